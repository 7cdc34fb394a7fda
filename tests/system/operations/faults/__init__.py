"""The fault run: `workload` asks and answers, `inject` causes faults, and `audit` checks the promises."""
