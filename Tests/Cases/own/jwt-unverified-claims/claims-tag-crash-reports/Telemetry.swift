import FirebaseCrashlytics
import JWTDecode

enum Telemetry {
  static func identify(token: String) {
    guard let jwt = try? decode(jwt: token) else { return }
    Crashlytics.crashlytics().setUserID(jwt.subject ?? "anonymous")
    Crashlytics.crashlytics().setCustomValue(jwt["role"].string ?? "none", forKey: "role")
  }
}
