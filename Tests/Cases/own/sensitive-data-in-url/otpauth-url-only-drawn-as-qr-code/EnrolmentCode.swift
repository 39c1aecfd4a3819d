import CoreImage.CIFilterBuiltins

struct EnrolmentCode {
  func image(account: String, totpSecret: String) -> CIImage? {
    guard let url = URL(string: "otpauth://totp/\(account)?secret=\(totpSecret)") else { return nil }
    let filter = CIFilter.qrCodeGenerator()
    filter.message = Data(url.absoluteString.utf8)
    return filter.outputImage
  }
}
