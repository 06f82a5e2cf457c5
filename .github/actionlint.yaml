self-hosted-runner:
  labels: [nvidia]
