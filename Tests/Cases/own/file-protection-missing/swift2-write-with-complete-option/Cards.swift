import Foundation

class Cards: NSObject {
  func remember(creditCardNumber: String, path: String) throws {
    let bytes = creditCardNumber.dataUsingEncoding(NSUTF8StringEncoding)
    try bytes?.writeToFile(path, options: .DataWritingFileProtectionComplete)
  }
}
