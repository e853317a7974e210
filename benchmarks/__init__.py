"""What `python3 run.py bench` measures. docs/performance.md gives the method and the figures."""
