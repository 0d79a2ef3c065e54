; The added verbs are still names. The one transaction is in the storage from 0 to 3.
Pool    STORAGE   5
When    EQU       3
        GENERATE  ,,,1
Flow    ENTER     Pool
        QUEUE     Activity
Run     ADVANCE   When
        DEPART    Activity
Arrive  LEAVE     Pool
        TERMINATE 1
        START     1
; EXPECT: end_time = 3
; EXPECT: storages.POOL.average_content = 1
; EXPECT: queues.ACTIVITY.average_time = 3
