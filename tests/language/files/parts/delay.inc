        ADVANCE    Service
