import CoreImage

func enrolmentCode(account: String, secret: String) -> CIImage? {
  guard let address = URL(string: "otpauth://totp/\(account)?secret=\(secret)") else { return nil }
  return CIFilter(name: "CIQRCodeGenerator", parameters: ["inputMessage": Data(address.absoluteString.utf8)])?
    .outputImage
}
