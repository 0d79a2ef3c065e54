; Trucks skip the LEAVE, the RELEASE and the DEPART. That other tests read the same parameter settles nothing.
Bays    STORAGE   3
Kind    FUNCTION  RN1,D3
.1,1/.6,2/1,3
Truck   BVARIABLE (P$Kind=1)
Way     FUNCTION  P$Kind,D2
1,Gone/3,Sign
        GENERATE  10
        ASSIGN    Kind,FN$Kind
        TEST E    P$Kind,3,In
        SAVEVALUE Vans+,1
In      QUEUE     Yard
        ENTER     Bays
        SEIZE     Pump
        ADVANCE   3
        TEST NE   P$Kind,1,Pay
        LEAVE     Bays
Pay     TEST E    BV$Truck,0,Out
        RELEASE   Pump
Out     TRANSFER  FN,Way
Sign    DEPART    Yard
Gone    TERMINATE 1
        START     10
; ARGS: check
; STDERR: skipped_by_class.q:12:9: warning: a transaction can go from this QUEUE of `YARD`, with no DEPART, to the TERMINATE on line 22 [never-undone]
; STDERR:    12 | In      QUEUE     Yard
; STDERR:       |         ^~~~~~~~~~~~~~ the DEPART is missing after the branch on line 20
; STDERR: skipped_by_class.q:13:9: warning: a transaction can go from this ENTER of `BAYS`, with no LEAVE, to the TERMINATE on line 22 [never-undone]
; STDERR:    13 |         ENTER     Bays
; STDERR:       |         ^~~~~~~~~~~~~~ the LEAVE is missing after the branch on line 16
; STDERR: skipped_by_class.q:14:9: warning: a transaction can go from this SEIZE of `PUMP`, with no RELEASE, to the TERMINATE on line 22 [never-undone]
; STDERR:    14 |         SEIZE     Pump
; STDERR:       |         ^~~~~~~~~~~~~~ the RELEASE is missing after the branch on line 18
