"""The `lightsout` command."""
