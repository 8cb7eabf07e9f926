"""This layer finds and compiles packs, and holds the use cases of the web app and commands."""
