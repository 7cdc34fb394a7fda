"""The fault run: `crowd` works, `havoc` breaks things meanwhile, and `audit` then checks the promises."""
