# For code that every room runs. The modules can also be imported directly.
from .analysis import Explanation as Explanation
from .analysis import explain as explain
