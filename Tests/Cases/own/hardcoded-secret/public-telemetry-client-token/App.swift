import DatadogCore

func startTelemetry() {
  let clientToken = "pub7c19e04b5a6d48f2b3e81d90ac57f362"
  Datadog.initialize(
    with: Datadog.Configuration(clientToken: clientToken, env: "store"), trackingConsent: .granted)
}
