import AccountKit
import Foundation

func report(_ grant: Grant) {
  let details = ["Access Token": grant.truncatedAccessToken]
  NSLog("Renewal failed: %@", details.description)
}
