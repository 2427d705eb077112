"""Fresh deals: fair, repeatable by their seed, and made to a teacher's conditions."""
