"""A season played alone: the player’s form, report and Gazette, with nobody to referee."""
