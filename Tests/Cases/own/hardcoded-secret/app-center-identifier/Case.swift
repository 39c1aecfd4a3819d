import AppCenter
import AppCenterCrashes

// The SDK calls this a secret, but it only identifies the app and has to ship in it.
let reportingAppSecret = "3f9c27d1-84ab-4e60-9b15-c7d20a6e48f3"

func startReporting() {
  AppCenter.start(withAppSecret: reportingAppSecret, services: [Crashes.self])
}
