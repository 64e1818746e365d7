"""The Learn screen: a module for each chapter of static/screens/learn.html."""
