"""Templates, styles and scripts. This file lets them ship as a package."""
