"""Taking a seat at any table: guests, QR codes, removal and seat recovery."""
