"""Between battles a warband sells, searches, buys and hires."""
