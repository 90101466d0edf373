"""The dialogs. That named `sharing.share` is drawn by `sharing.share(view, …)`."""
