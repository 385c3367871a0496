"""The page that a dealer can show a guest: do the roads predict?"""
