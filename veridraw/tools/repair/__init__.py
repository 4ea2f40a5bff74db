"""Tools that fix the failure in a picture instead of drawing it again. One to a file."""

from veridraw.tools.repair.edit import EDIT_IMAGE
from veridraw.tools.repair.layout import GUIDE_LAYOUT
from veridraw.tools.repair.lettering import SET_LETTERING
from veridraw.tools.repair.recolour import RECOLOUR

REPAIRS = {repair.name: repair for repair in (RECOLOUR, SET_LETTERING, GUIDE_LAYOUT, EDIT_IMAGE)}
