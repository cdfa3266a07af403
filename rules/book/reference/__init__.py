"""Spells and monsters: long lists that the engine imports only when it is asked for one."""
