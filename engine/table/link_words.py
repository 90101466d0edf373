"""The preset dictionary that keeps links short.

It is part of link format 1: changing one byte would break every link ever sent.
"""

WORDS = (
    b'"illnesses":[{"name":"Infection","dc":"conditions":[{"name":"note":"scars":"injuries":'
    b'"fatigue":"armour":"helm and jack","size":"strength":"constitution":"dexterity":'
    b'"intelligence":"wisdom":"charisma":"gear":[{"name":"quality":"hero_points":"social_points":'
    b'"defences":[{"name":"weapons":[{"name":"attributes":[{"name":"primary":true,"modifier":'
    b'"thieving":[{"name":"percent":"edges":[{"name":"scores":[{"roll":"notes":"'
    b'"counters":[{"name":"Hit points","value":"maximum":"saved":[{"name":"skills":[{"name":'
    b'{"character":{"kind":"character","id":"0000000000000000","name":"","sheet":{"kind":'
    b'"tasks.sheet","grades.sheet","nexus.sheet","action":"attack","rank":"focused","mastery",'
    b'"threat":"error":"damage":"weapon":"skill":"attribute":"bonus":"situation":"variant":'
    b'"harder":true,"task":"open":true,"shift":"favor":true,"burden":true,"roll":"grade":"target":'
    b'{"plan":{"kind":"dice.plan","notation":"1d20+"tasks.plan","grades.plan","nexus.plan",'
    b'"stakes":"Strength"Constitution"Dexterity"Intelligence"Wisdom"Charisma"unskilled"'
    b'{"type":"condition",{"type":"gear",{"type":"situation",{"type":"skill","value":'
    b'"modifiers":[{"type":"nature","value":"terms":[{"label":"","value":"typed":true,'
    b'{"check":{"kind":"dice.check","tasks.check","grades.check","nexus.check","title":"'
    b'"dc":1},"faces":[1],"name":"'
)
