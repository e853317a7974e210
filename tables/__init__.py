"""What any group at play needs: users, seats, the journal and live updates."""
