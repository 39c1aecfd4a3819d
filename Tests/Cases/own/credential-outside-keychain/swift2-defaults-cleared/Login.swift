import Foundation

class Login: NSObject {
  func forget(name: String) {
    let defaults = NSUserDefaults.standardUserDefaults()
    defaults.setObject(name, forKey: "lastUserName")
    defaults.removeObjectForKey("password")
    defaults.setObject(nil, forKey: "authToken")
    defaults.setBool(false, forKey: "rememberPassword")
  }
}
