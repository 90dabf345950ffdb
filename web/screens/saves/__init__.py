"""Campaigns, backups and saved pages."""
