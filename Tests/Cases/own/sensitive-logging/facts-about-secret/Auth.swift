import CocoaLumberjackSwift
import Foundation

struct Session {
  let accessToken: String
  let expiresAt: Date
}
func restored(_ session: Session) {
  DDLogInfo("Token empty: \(session.accessToken.isEmpty), until \(session.expiresAt)")
  DDLogWarn("The password was not checked")
}
