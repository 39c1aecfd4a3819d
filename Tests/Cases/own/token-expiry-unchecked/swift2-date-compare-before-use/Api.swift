import Foundation

class Api: NSObject {
  func load(url: NSURL) -> Bool {
    let defaults = NSUserDefaults.standardUserDefaults()
    guard let expiry = defaults.objectForKey("token_expiry") as? NSDate else { return false }
    if expiry.compare(NSDate()) == .OrderedAscending { return false }
    let token = defaults.stringForKey("access_token") ?? ""
    let request = NSMutableURLRequest(URL: url)
    request.setValue("Bearer " + token, forHTTPHeaderField: "Authorization")
    NSURLSession.sharedSession().dataTaskWithRequest(request).resume()
    return true
  }
}
