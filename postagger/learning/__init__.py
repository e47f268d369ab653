"""Fitting a conditional random field. It knows numbers only: no words."""
