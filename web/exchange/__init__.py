"""What comes and goes: links, files, spreadsheets and markup. Nothing here knows of a screen."""
