"""`metier experiment ads`: the Ausklasser study, on a researcher's own labelled ads."""
