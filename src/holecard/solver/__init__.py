"""Equilibrium play in hold'em."""
