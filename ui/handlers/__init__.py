"""From a message to a change. The message `["edit.put", …]` calls `edit.put(app, …)`."""
