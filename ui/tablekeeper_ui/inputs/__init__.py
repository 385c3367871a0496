"""The keyboard and the on-screen keys, which turn what a person does into intents for the active screen."""
