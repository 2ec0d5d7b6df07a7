"""What can be done with a campaign. The screens and the commands are two faces of this."""
