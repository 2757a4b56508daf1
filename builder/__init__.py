"""Checks a project of rules, and makes its site, handbooks and sheets."""
