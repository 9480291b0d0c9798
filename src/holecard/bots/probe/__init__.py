"""A local best response (Lisý and Bowling, 2017): a floor under how far a bot can be exploited."""
