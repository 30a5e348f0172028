runs: 14
