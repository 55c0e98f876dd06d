using System.Text;

namespace Terrace;

/// One section of a picture format, such as "#,##0.00" in "#,##0.00;(#);nil".
internal sealed class CustomFormat
{
    const int PositiveSection = 0, NegativeSection = 1, ZeroSection = 2, WidestExponent = 10;
    const char PerMille = '\u2030';

    readonly string format;
    readonly int start;

    // How many placeholders lie on each side of the point, and how many of those show even a zero.
    int wholePlaces, decimalPlaces, forcedWholePlaces, forcedDecimalPlaces;
    int powerOfTen;
    bool isGrouped, isScientific;

    internal static string Apply(Digits number, string format, bool hasNegativeZero)
    {
        int wanted = number.IsZero ? ZeroSection : number.isNegative ? NegativeSection : PositiveSection;
        var section = new CustomFormat(format, wanted);
        number.Scale(section.powerOfTen);
        number.Round((section.isScientific ? section.wholePlaces : number.point) + section.decimalPlaces);
        if (number.IsZero)
        {
            section = new CustomFormat(format, ZeroSection);
            number.isNegative &= hasNegativeZero;
        }
        string text = section.Write(number);
        return section.start == 0 && (text.Length > 0 || number.point != 0) ? number.Sign + text : text;
    }

    /// A section that is missing or empty is stood in for by the first.
    CustomFormat(string format, int section)
    {
        this.format = format;
        int at = 0;
        for (; section > 0 && At(at) != 0; at = After(at))
            if (At(at) == ';') section--;
        start = IsEnd(at) ? 0 : at;
        Measure();
    }

    char At(int index) => index < format.Length ? format[index] : '\0';
    bool IsEnd(int index) => At(index) is '\0' or ';';

    /// The end of the token at `index`: a quotation, an escape, an exponent or a single character.
    int After(int index)
    {
        char first = At(index++);
        if (first is '\'' or '"')
        {
            while (At(index) != 0)
                if (At(index++) == first) break;
        }
        else if (first == '\\' && At(index) != 0) index++;
        else if (first is 'E' or 'e')
        {
            if (At(index) is '+' or '-' && At(index + 1) == '0') index++;
            while (At(index) == '0') index++;
        }
        return index;
    }

    void Measure()
    {
        bool isPastPoint = false;
        int commas = 0;
        for (int at = start; !IsEnd(at); at = After(at))
        {
            char token = At(at);
            if (token is '0' or '#' && isPastPoint)
            {
                decimalPlaces++;
                if (token == '0') forcedDecimalPlaces = decimalPlaces;
            }
            else if (token is '0' or '#')
            {
                wholePlaces++;
                if (token == '0' || forcedWholePlaces > 0) forcedWholePlaces++;
                isGrouped |= commas > 0;
                commas = 0;
            }
            else if (token == '.') isPastPoint = true;
            else if (token == ',' && wholePlaces > 0 && !isPastPoint) commas++;
            else if (token is '%' or PerMille) powerOfTen += token == '%' ? 2 : 3;
            else if (token is 'E' or 'e') isScientific |= After(at) > at + 1;
        }
        // Commas with no placeholder between them and the point divide by a thousand each.
        powerOfTen -= 3 * commas;
    }

    string Write(Digits number)
    {
        var text = new StringBuilder();
        int point = isScientific ? wholePlaces : number.point;
        // Place 1 is that of the units, and place 0 that of the tenths.
        int place = point > wholePlaces ? point : wholePlaces;
        bool lacksPoint = true, lacksExponent = isScientific;
        for (int at = start, next; !IsEnd(at); at = next)
        {
            char token = At(at);
            next = After(at);
            if (token is '0' or '#' or '.')
                while (place > wholePlaces) WriteDigit(text, number, point, place--);
            if (token is '0' or '#') WriteDigit(text, number, point, place--);
            else if (token == '.')
            {
                bool hasDecimals = forcedDecimalPlaces > 0 || decimalPlaces > 0 && number.significant.Length > point;
                if (lacksPoint && hasDecimals) text.Append('.');
                lacksPoint = false;
            }
            else if (token is 'E' or 'e' && lacksExponent && next > at + 1)
            {
                int width = next - at - (At(at + 1) == '0' ? 1 : 2);
                if (width > WidestExponent) width = WidestExponent;
                text.Append(token).Append(number.Exponent(number.point - point, At(at + 1) == '+' ? "+" : "", width));
                lacksExponent = false;
            }
            else if (token != ',')
            {
                bool isQuoted = token is '\'' or '"';
                for (int i = isQuoted || token == '\\' ? at + 1 : at; i < next; i++)
                    if (!isQuoted || At(i) != token) text.Append(At(i));
            }
        }
        return text.ToString();
    }

    void WriteDigit(StringBuilder text, Digits number, int point, int place)
    {
        int index = point - place;
        if (index < 0 ? place > forcedWholePlaces : index >= number.significant.Length && place <= -forcedDecimalPlaces) return;
        text.Append((uint)index < (uint)number.significant.Length ? number.significant[index] : '0');
        if (isGrouped && place > 1 && place % 3 == 1) text.Append(',');
    }
}
