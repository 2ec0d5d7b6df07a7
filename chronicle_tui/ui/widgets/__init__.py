"""What screens are made of. A widget is shown its data, and knows nothing of campaigns."""
