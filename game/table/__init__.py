"""A live match. Only the table knows the truth; windows, terminals and bots get views."""
