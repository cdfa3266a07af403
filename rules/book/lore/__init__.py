"""Settings, history and opinion from the authors. Nothing here is rolled."""
