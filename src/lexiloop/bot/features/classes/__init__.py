"""/class: teaching a class, and being in one."""
