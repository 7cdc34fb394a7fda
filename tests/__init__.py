import gc
import os
import sys

# Container images often turn the bytecode cache off. Every process that a test starts would then spend
# seconds compiling its libraries again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

gc.set_threshold(20_000, 20, 20)  # with the default, collections spend seconds walking the imported modules
