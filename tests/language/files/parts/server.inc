; Included from a folder, and includes its neighbour.
        SEIZE      Desk
        INCLUDE    "delay.inc"
        RELEASE    Desk
