"""A practice journal, dealt and settled through the same keeper as a real table, and marked as simulated."""

from tablekeeper.simulation.dealer import SHOES_A_SHIFT
from tablekeeper.simulation.practice import simulate, simulation_answer

__all__ = ["SHOES_A_SHIFT", "simulate", "simulation_answer"]
