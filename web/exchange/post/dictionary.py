"""The preset dictionary of `invite1` and `locked1` codes. A change needs new prefixes."""

DICTIONARY = b'{"format":"salle","version":3,"post":'
