import Foundation

class CheckoutLog: NSObject {
  func remember(creditCardNumber: String) {
    let documents = NSSearchPathForDirectoriesInDomains(.DocumentDirectory, .UserDomainMask, true)[0]
    if let bytes = creditCardNumber.dataUsingEncoding(NSUTF8StringEncoding) {
      bytes.writeToFile(documents + "/last_card.dat", atomically: true)  // expect: file-protection-missing
    }
  }
}
