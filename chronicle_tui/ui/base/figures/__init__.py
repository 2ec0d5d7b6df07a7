"""A picture of what each step does. The wizard and the replay show the same ones."""
