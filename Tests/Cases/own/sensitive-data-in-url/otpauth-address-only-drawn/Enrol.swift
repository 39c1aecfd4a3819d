import CoreImage.CIFilterBuiltins
import Foundation

func enrolmentCode(totpSecret: String) -> CIImage? {
  let url = URL(string: "otpauth://totp/Example?secret=\(totpSecret)")!
  let filter = CIFilter.qrCodeGenerator()
  filter.message = Data(url.absoluteString.utf8)
  return filter.outputImage
}
